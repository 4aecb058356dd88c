# Talos has no SSH server.
