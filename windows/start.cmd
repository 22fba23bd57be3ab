@echo off
if not exist "%~dp0programma\python.exe" goto still_zipped
rem In a window of its own, Ctrl-C does not lead to "Terminate batch job (Y/N)?".
start "Clubranking" "%~dp0programma\python.exe" -X utf8 "%~dp0programma\clubranking.py" start %*
exit /b

:still_zipped
echo Clubranking is nog niet uitgepakt, of dit bestand staat niet naast de map "programma".
echo.
echo Klik met de rechtermuisknop op het zip-bestand en kies "Alles uitpakken".
echo Open daarna de nieuwe map, en dubbelklik daar op dit bestand.
echo.
pause
exit /b 1
