#!/bin/sh
# Starts Parlor with the Java in this folder, and opens it in the browser.
cd "$(dirname "$0")" || exit
exec runtime/bin/java @app/jvm.options -Dparlor.open-with=@opener@ -jar app/parlor.jar "$@"
