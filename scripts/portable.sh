#!/usr/bin/env bash
# Makes a folder that runs without being installed, from a USB stick too. Needs Debian 12 and a finished ./run.sh.
# Usage: scripts/portable.sh FOLDER
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=${1:?a new folder}
mkdir "$folder"
mkdir "$folder"/{bin,lib,plugins,qml,fonts,licences}
qt() { /usr/lib/qt6/bin/qtpaths --query "QT_INSTALL_$1"; }

install -s "$root"/build/release/{alfonsine,alfonsine-cli} "$folder/bin"
install -D -t "$folder/plugins/platforms" "$(qt PLUGINS)"/platforms/libq{xcb,offscreen}.so
install -D -t "$folder/plugins/platforminputcontexts" "$(qt PLUGINS)"/platforminputcontexts/libcompose*.so
for module in QtQml QtQml/Models QtQml/WorkerScript QtQuick QtQuick/Layouts QtQuick/Templates QtQuick/Window; do
    install -D -t "$folder/qml/$module" "$(qt QML)/$module"/{qmldir,*.so}
done
dpkg -L fonts-junicode | grep -E -- '-(Regular|Italic|Medium|Semibold|SemiBold|Bold)\.[ot]tf$' | xargs cp -t "$folder/fonts"

# Every library but the C library's own, and no links, which a FAT stick cannot hold.
mapfile -t libraries < <(find "$folder"/{bin,plugins,qml} -type f ! -name qmldir -exec ldd {} + |
    awk '/=> \// && $1 !~ /^lib(c|m|dl|pthread|rt|resolv)\.so/ {print $3}' | sort -u)
cp -L "${libraries[@]}" "$folder/lib"
cp "$root/LICENSE" "$folder/licences/alfonsine"
for package in fonts-junicode $(dpkg -S "${libraries[@]/#*\//*/}" | cut -d: -f1 | sort -u); do
    cp "/usr/share/doc/$package/copyright" "$folder/licences/$package"
done

cat >"$folder/fonts.conf" <<'END'
<?xml version="1.0"?>
<fontconfig>
  <dir prefix="relative">fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
</fontconfig>
END

# The system's loader is named, because files on a stick are often not marked as programs.
loader=$(ldd "$folder/bin/alfonsine" | awk '/ld-linux/ {print $1}')
for program in alfonsine alfonsine-cli; do
    cat >"$folder/$program.sh" <<END
#!/bin/sh
here=\$(cd "\$(dirname "\$0")" && pwd)
export QT_PLUGIN_PATH="\$here/plugins" QML_IMPORT_PATH="\$here/qml" FONTCONFIG_FILE="\$here/fonts.conf"
export QT_QPA_PLATFORM="\${QT_QPA_PLATFORM:-xcb}"
exec $loader --library-path "\$here/lib" "\$here/bin/$program" "\$@"
END
    chmod +x "$folder/$program.sh"
done

"$folder/alfonsine.sh" --lang en --print-all "$folder/print/en"
"$folder/alfonsine.sh" --lang es --print-all "$folder/print/es"
