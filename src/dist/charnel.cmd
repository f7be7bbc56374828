@echo off
rem Starts Charnel on Windows, where it plays in a desktop window. The jar itself says if Java is too old.
setlocal
if defined JAVA_HOME (set "JAVA=%JAVA_HOME%\bin\java.exe") else (set "JAVA=java.exe")
if defined JAVA_HOME (if not exist "%JAVA%" goto missing) else (where /q java.exe || goto missing)

set "TUNING=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
if "%~1"=="sim" set "TUNING=-XX:+UseParallelGC"
"%JAVA%" %TUNING% -jar "%~dp0charnel.jar" %*
exit /b %ERRORLEVEL%

:missing
echo charnel: Java was not found. Install Java 17 or newer, or set JAVA_HOME. 1>&2
exit /b 1
