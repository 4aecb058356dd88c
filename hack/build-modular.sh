#!/usr/bin/env bash
# Builds libvirt's modular daemons, which Debian does not package, into a directory.
# Each is libvirtd's few source files with another name, and loads one driver. So only those files are
# compiled, from the source package, and the library and the drivers are the ones that are installed.
set -euo pipefail
out=$(realpath -m "$1")
mirror=$("$(dirname "$0")/mirror.sh")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

echo "Building libvirt's modular daemons"
# shellcheck disable=SC1091
echo "deb-src $mirror $(. /etc/os-release && echo "$VERSION_CODENAME") main" >sources.list
mkdir -p lists/partial source daemons
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$work/lists"
  -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
"${apt[@]}" source --download-only libvirt >/dev/null
tar -xf libvirt_*.orig.tar.xz -C source --strip-components=1 --exclude='*/tests/*/*'

meson setup build source --prefix=/usr --sysconfdir=/etc --localstatedir=/var --auto-features=disabled \
  -Drunstatedir=/run -Ddriver_remote=enabled -Ddriver_libvirtd=enabled >log || { cat log; exit 1; }
mapfile -t generated < <(ninja -C build -t targets all | grep -oE '^src/(remote|rpc|admin|access)/[a-z_]+\.h')
ninja -C build "${generated[@]}" >log || { cat log; exit 1; }

read -ra flags < <(pkg-config --cflags gio-2.0 libxml-2.0 libtirpc)
for dir in . include src src/{util,conf,rpc,remote,admin,access}; do flags+=("-Isource/$dir" "-Ibuild/$dir"); done
flags+=(-O0 -w -DIN_LIBVIRT "-Dabs_top_builddir=\"$work/build\"" "-Dabs_top_srcdir=\"$work/source\"")
gcc "${flags[@]}" -c source/src/remote/remote_daemon_stream.c source/src/admin/admin_server{,_dispatch}.c
link() {
  gcc "${flags[@]}" "-DDAEMON_NAME=\"$1\"" "${@:2}" -o "daemons/$1" source/src/remote/remote_daemon{,_config,_dispatch}.c ./*.o \
    -l:libvirt{,-qemu,-lxc}.so.0 -lglib-2.0 -lgobject-2.0 -lgio-2.0 -ltirpc
}
ninja -C build src/{remote/{remote,qemu,lxc},admin/admin}_protocol.c >log
gcc "${flags[@]}" -c build/src/{remote/{remote,qemu,lxc},admin/admin}_protocol.c
for driver in qemu network storage interface; do link "virt${driver}d" "-DMODULE_NAME=\"$driver\""; done
link virtproxyd '-DSOCK_PREFIX="libvirt"' -DWITH_IP -DVIRTPROXYD
rm -rf "$out"
mv daemons "$out"
