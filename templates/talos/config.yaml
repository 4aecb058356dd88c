talosVersion: "${TALOS_VERSION}"
strategicPatches:
  - |
    machine:
      install:
        disk: /dev/vda
