// Preloaded into libvirtd, this makes it take MACHINE for the host's architecture.
#include <string.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

int uname(struct utsname *name) {
  if (syscall(SYS_uname, name) != 0) return -1;
  strcpy(name->machine, MACHINE);
  return 0;
}
