#!/bin/sh
# Usage: embed.sh NAME FILE...
# Writes the C source of an array NAME that holds the files; see content/load/embedded.h.
set -eu

name=$1
shift
echo '#include "content/load/embedded.h"'
index=0
for file; do
    echo "static const unsigned char ${name}_${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo "const Source ${name}[] = {"
index=0
for file; do
    echo "{\"$file\", (const char *)${name}_$index, sizeof ${name}_$index - 1},"
    index=$((index + 1))
done
echo '{0}};'
echo "const int ${name}_COUNT = $#;"
