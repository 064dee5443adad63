; Installs for one user, with no administrator. Campaigns and backups live elsewhere, and are never touched.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\tryllmagic"
!define WINDOW "$INSTDIR\tryllmagicw.exe"

Name tryllmagic
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\tryllmagic"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
BrandingText "tryllmagic ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName tryllmagic
VIAddVersionKey FileDescription "tryllmagic installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "See About in the program"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Removes an earlier version's files. A running program cannot be deleted, which is how it is noticed.
!macro RemoveProgram
  again:
  ClearErrors
  Delete "${WINDOW}"
  Delete "$INSTDIR\tryllmagic.exe"
  IfErrors 0 closed
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close tryllmagic, then choose Retry." /SD IDCANCEL IDRETRY again
  Abort
  closed:
  RMDir /r "$INSTDIR\_internal"
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  SetOutPath "$INSTDIR"
  !insertmacro RemoveProgram
  File /r "${FROZEN}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\tryllmagic.lnk" "${WINDOW}"

  WriteRegStr HKCU "${CLASSES}\.tryll" "" tryllmagic.game
  WriteRegStr HKCU "${CLASSES}\tryllmagic.game" "" "tryllmagic game"
  WriteRegStr HKCU "${CLASSES}\tryllmagic.game\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\tryllmagic.game\shell\open\command" "" '"${WINDOW}" "%1"'

  WriteRegStr HKCU "${UNINSTALL}" DisplayName tryllmagic
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
  !insertmacro TellExplorer
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\tryllmagic.lnk"
  DeleteRegKey HKCU "${CLASSES}\.tryll"
  DeleteRegKey HKCU "${CLASSES}\tryllmagic.game"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro TellExplorer
SectionEnd
