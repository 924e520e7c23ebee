@echo off
rem Runs gmpgo from a checkout: builds the package when a source has changed, then starts it.
setlocal DisableDelayedExpansion
set GMPGO_CMD_JAVAC=
if defined JAVA_HOME set "GMPGO_CMD_JAVAC=%JAVA_HOME:"=%\bin\javac.exe"
if not defined JAVA_HOME for %%f in (javac.exe) do set "GMPGO_CMD_JAVAC=%%~$PATH:f"
if not exist "%GMPGO_CMD_JAVAC%" goto no_jdk
for %%f in ("%GMPGO_CMD_JAVAC%") do set "GMPGO_CMD_JAVA=%%~dpfjava.exe"

rem cmd.exe can neither compare dates nor wait for a lock.
set "GMPGO_CMD_TOOL=%~dp0target\launcher\tool"
if not exist "%GMPGO_CMD_TOOL%\Checkout.class" "%GMPGO_CMD_JAVAC%" --release 17 -d "%GMPGO_CMD_TOOL%" "%~dp0tools\Checkout.java"
"%GMPGO_CMD_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "%GMPGO_CMD_TOOL%" Checkout "%~dp0."
if errorlevel 1 exit /b 1

rem Without "call", which would expand the arguments once more.
endlocal
"%~dp0target\launcher\current\bin\gmpgo.cmd" %*

:no_jdk
echo gmpgo: no JDK found: install Java 17 or later, and put it on PATH or in JAVA_HOME>&2
exit /b 1
