#!/bin/sh
# Writes the C source that holds the given data files; see content/load/embedded.h.
set -eu

echo '#include "content/load/embedded.h"'
index=0
for file; do
    echo "static const unsigned char file${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo 'const Source EMBEDDED_DATA[] = {'
index=0
for file; do
    echo "{\"$file\", (const char *)file$index, sizeof file$index - 1},"
    index=$((index + 1))
done
echo '{0}};'
echo "const int EMBEDDED_DATA_COUNT = $#;"
