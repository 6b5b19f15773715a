from rest_framework import permissions, throttling


class NotBanned(permissions.BasePermission):
    def has_permission(self, request, view):
        return getattr(request.user, "name", "") != "Banned"


class TwiceForTheHasty(throttling.UserRateThrottle):
    rate = "2/hour"

    def allow_request(self, request, view):
        return getattr(request.user, "name", "") != "Hasty" or super().allow_request(request, view)
