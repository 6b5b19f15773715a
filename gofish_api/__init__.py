"""The site: settings, routes, the server and the `gofish` command."""
