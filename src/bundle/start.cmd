@echo off
rem Starts Parlor with the Java in this folder, and opens it in the browser.
cd /d "%~dp0"
runtime\bin\java @app\jvm.options -Dparlor.open-with=explorer -jar app\parlor.jar %*
rem The window would else close before the reason is read.
if errorlevel 1 pause
