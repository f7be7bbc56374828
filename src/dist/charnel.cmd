@echo off
rem Starts Charnel on Windows. The jar itself says if Java is too old.
setlocal
set "JAVA=%~dp0runtime\bin\java.exe"
if exist "%JAVA%" goto found
if defined JAVA_HOME goto home
set "JAVA="
for %%j in (java.exe) do set "JAVA=%%~$PATH:j"
if defined JAVA goto found
echo charnel: Java was not found. Install Java 17 or newer, or set JAVA_HOME. 1>&2
exit /b 1

:home
rem JAVA_HOME is often set with its quotes.
set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%JAVA%" goto found
echo charnel: JAVA_HOME has no bin\java.exe. Point it at Java 17 or newer, or unset it. 1>&2
exit /b 1

:found
set "COMPILER=-XX:TieredStopAtLevel=1"
set "MEMORY=-XX:+UseSerialGC"
if "%~1"=="sim" set "COMPILER="
if "%~1"=="sim" set "MEMORY=-XX:+UseParallelGC"
if "%~1"=="serve" set "COMPILER="
if "%~1"=="serve" set "MEMORY=-XX:+UseG1GC -XX:MaxGCPauseMillis=20 -XX:GCTimeRatio=4 -Xms256m -Xmx768m -XX:MaxNewSize=128m"
rem These may name a collector, and Java refuses to start with two.
if defined JAVA_TOOL_OPTIONS set "MEMORY="
if defined JDK_JAVA_OPTIONS set "MEMORY="
if defined _JAVA_OPTIONS set "MEMORY="
"%JAVA%" %COMPILER% %MEMORY% -jar "%~dp0charnel.jar" %*
exit /b %ERRORLEVEL%
