"""Our plug-ins for DRF and drf-spectacular. They know no app."""
