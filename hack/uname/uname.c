// Preloaded into libvirtd, this makes it take MACHINE for the host's architecture.
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

int uname(struct utsname *name) {
  if (syscall(SYS_uname, name) != 0) return -1;
  strcpy(name->machine, MACHINE);
  return 0;
}

// On POWER, libvirt cannot count the CPUs if /dev/kvm exists and does not answer as POWER's does.
int access(const char *path, int mode) {
  if (strcmp(path, "/dev/kvm") != 0) return syscall(SYS_faccessat, AT_FDCWD, path, mode);
  errno = ENOENT;
  return -1;
}
