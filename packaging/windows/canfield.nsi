; The Windows installer, for one user and with no need of an administrator.
; Whoever compiles it defines VERSION, ROOT (the checkout) and OUTPUT.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!include MUI2.nsh
!define PROGRAM canfield-qt.exe
!define ENTRY Software\Microsoft\Windows\CurrentVersion\Uninstall\canfield-qt

Name Canfield
BrandingText "Canfield ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Canfield"
InstallDirRegKey HKCU ${ENTRY} InstallLocation

!define MUI_ICON "${ROOT}\build\stage\canfield.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks the system's language, or else the first of these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Arabic
!insertmacro MUI_LANGUAGE Dutch
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Korean
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE TradChinese
!insertmacro MUI_LANGUAGE Turkish
!insertmacro MUI_LANGUAGE Ukrainian

Section
  SetOutPath $INSTDIR
  ; First, so that a game that is running stops the upgrade before anything has changed.
  File "${ROOT}\dist\canfield-qt\*.exe"
  RMDir /r "$INSTDIR\_internal"
  File /r /x *.exe "${ROOT}\dist\canfield-qt\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Canfield.lnk" "$INSTDIR\${PROGRAM}"

  WriteRegStr HKCU ${ENTRY} DisplayName Canfield
  WriteRegStr HKCU ${ENTRY} DisplayVersion ${VERSION}
  WriteRegStr HKCU ${ENTRY} DisplayIcon "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU ${ENTRY} InstallLocation $INSTDIR
  WriteRegStr HKCU ${ENTRY} UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU ${ENTRY} QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU ${ENTRY} NoModify 1
  WriteRegDWORD HKCU ${ENTRY} NoRepair 1
SectionEnd

; The player's games and settings stay, and so does anything else in the folder.
Section Uninstall
  Delete "$INSTDIR\${PROGRAM}"
  ${If} ${FileExists} "$INSTDIR\${PROGRAM}" ; The game is running.
    Abort "$(^CantWrite)$INSTDIR\${PROGRAM}"
  ${EndIf}
  Delete "$INSTDIR\canfield-cli.exe"
  Delete "$INSTDIR\uninstall.exe"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licenses"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Canfield.lnk"
  DeleteRegKey HKCU ${ENTRY}
SectionEnd
