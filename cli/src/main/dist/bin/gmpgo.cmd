@echo off
rem Starts gmpgo on the JVM in JAVA_HOME or on PATH.
rem A Go program is not shown the variables that begin with GMPGO_CMD_.
setlocal DisableDelayedExpansion
for %%f in ("%~dp0..\lib") do set "GMPGO_CMD_LIB=%%~ff"

rem By its bare name, cmd.exe would take a java.exe in the current folder first.
set GMPGO_CMD_JAVA=
if defined JAVA_HOME set "GMPGO_CMD_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%f in (java.exe) do set "GMPGO_CMD_JAVA=%%~$PATH:f"
if not exist "%GMPGO_CMD_JAVA%" goto no_java

set GMPGO_CMD_FLAGS="@%GMPGO_CMD_LIB%\..\share\gmpgo\jvm.options" -XX:+UseSerialGC

rem As with go, -C FOLDER comes before the command or right after it. A JVM cannot change its folder.
set "GMPGO_CMD_COMMAND=%~1"
if "%~1"=="-C" if not "%~2"=="" goto folder_first
if "%~2"=="-C" if not "%~3"=="" if not "%~x1"==".go" goto folder_second
goto start

:folder_first
set "GMPGO_CMD_COMMAND=%~3"
set "GMPGO_CMD_FOLDER=%~2"
set GMPGO_CMD_FLAGS=%GMPGO_CMD_FLAGS% -Dgmpgo.changedFolderAt=0
goto change_folder

:folder_second
set "GMPGO_CMD_FOLDER=%~3"
set GMPGO_CMD_FLAGS=%GMPGO_CMD_FLAGS% -Dgmpgo.changedFolderAt=1

:change_folder
if not exist "%GMPGO_CMD_FOLDER%\" goto no_folder
cd /d "%GMPGO_CMD_FOLDER%"
if errorlevel 1 goto no_folder

:start
if "%GMPGO_CMD_COMMAND%"=="check" set GMPGO_CMD_FLAGS=%GMPGO_CMD_FLAGS% -XX:TieredStopAtLevel=1 -XX:C1MaxInlineSize=35
if "%GMPGO_CMD_COMMAND%"=="explore" set GMPGO_CMD_FLAGS=%GMPGO_CMD_FLAGS% -XX:Tier4InvocationThreshold=60000 -XX:Tier4MinInvocationThreshold=20000 -XX:Tier4CompileThreshold=100000 -XX:Tier4BackEdgeThreshold=200000
if "%GMPGO_CMD_COMMAND%"=="debug" set GMPGO_CMD_FLAGS=%GMPGO_CMD_FLAGS% -XX:MaxHeapFreeRatio=100 -XX:MinHeapFreeRatio=85
if "%GMPGO_CMD_COMMAND%"=="dap" set GMPGO_CMD_FLAGS=%GMPGO_CMD_FLAGS% -XX:MaxHeapFreeRatio=100 -XX:MinHeapFreeRatio=85

rem As arguments, the JVM would expand wildcards and lose letters outside the legacy code page.
set GMPGO_CMD_LINE=%*
"%GMPGO_CMD_JAVA%" %GMPGO_CMD_FLAGS% %GMPGO_JAVA_OPTS% -cp "%GMPGO_CMD_LIB%\gmpgo-engine.jar;%GMPGO_CMD_LIB%\*" dev.gmpgo.cli.Main
exit /b %ERRORLEVEL%

:no_java
echo gmpgo: no Java found: install Java 17 or later, and put it on PATH or in JAVA_HOME>&2
exit /b 1

:no_folder
echo gmpgo: -C "%GMPGO_CMD_FOLDER%": cannot change to this folder>&2
exit /b 2
