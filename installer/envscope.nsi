; The per-user installer. installer/package.sh defines VERSION, PAYLOAD, OUTPUT and, to sign, SIGN.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
; LZMA saves a third but takes most of a minute, and the zip is held to the same size limit anyway.
SetCompressor bzip2
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\EnvScope"
!define SHORTCUT "$SMPROGRAMS\EnvScope.lnk"
!define UNINSTALLER "envscope-uninstall.exe"
; NSIS itself exits with 1 when cancelled and 2 on a failure.
!define STATUS_RUNNING 3
!define STATUS_OLD_WINDOWS 4

; Every name starts with "envscope", so that none is a user's file in a shared folder.
!macro EachFile command folder
    ${command} "${folder}envscope.exe"
    ${command} "${folder}envscope-cli.exe"
    ${command} "${folder}envscope-licence.txt"
    ${command} "${folder}envscope-notices.txt"
    ${command} "${folder}envscope-source.tar.xz"
!macroend

Name "EnvScope"
OutFile "${OUTPUT}"
BrandingText "EnvScope ${VERSION}"
; Not $LOCALAPPDATA\EnvScope, which holds the journal, the set-aside files and the settings.
InstallDir "$LOCALAPPDATA\Programs\EnvScope"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "CompanyName" "The EnvScope authors"
VIAddVersionKey "FileDescription" "EnvScope setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "Copyright (c) The EnvScope authors"
VIAddVersionKey "ProductName" "EnvScope"
VIAddVersionKey "ProductVersion" "${VERSION}"

!ifdef SIGN
    !uninstfinalize 'bash sign.sh "%1"' = 0
    !finalize 'bash sign.sh "%1"' = 0
!endif

!define MUI_ICON "../resources/envscope.ico"
!define MUI_UNICON "../resources/envscope.ico"
!define MUI_WELCOMEPAGE_TEXT "EnvScope finds the file that stops a Python import.$\n$\n\
    Version ${VERSION} will be installed for you alone, in:$\n$\n$INSTDIR$\n$\n$_CLICK"
!define MUI_FINISHPAGE_RUN "$INSTDIR\envscope.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "EnvScope will be removed. Its settings, its history of fixes and \
    the files that fixes set aside stay in $LOCALAPPDATA\EnvScope."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; A running EnvScope may be halfway through a fix, so it is never ended. Windows refuses to open a
; running program for writing; one that is just closing gets three seconds.
!macro WaitUntilClosed program
    StrCpy $1 0
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        IntOp $1 $1 + 1
        ${If} $1 <= 12
            Sleep 250
        ${ElseIfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "$INSTDIR\${program} is running or cannot be changed.$\n$\nClose EnvScope, then click Retry." \
            /SD IDCANCEL IDRETRY`
            SetErrorLevel ${STATUS_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} 17763
        MessageBox MB_ICONSTOP "EnvScope needs Windows 10 version 1809 or later." /SD IDOK
        SetErrorLevel ${STATUS_OLD_WINDOWS}
        Quit
    ${EndIf}
FunctionEnd

Section "EnvScope" Programs
    !insertmacro WaitUntilClosed "envscope.exe"
    !insertmacro WaitUntilClosed "envscope-cli.exe"

    SetOutPath "$INSTDIR"
    !insertmacro EachFile File "${PAYLOAD}/"
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\envscope.exe"

    WriteRegStr HKCU "${ENTRY}" "DisplayName" "EnvScope"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\envscope.exe"
    WriteRegStr HKCU "${ENTRY}" "Publisher" "The EnvScope authors"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
    SectionGetSize ${Programs} $0
    WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" $0
SectionEnd

Section "Uninstall"
    !insertmacro WaitUntilClosed "envscope.exe"
    !insertmacro WaitUntilClosed "envscope-cli.exe"

    ; After a later installation in another folder, the shortcut and the entry are that one's.
    ReadRegStr $0 HKCU "${ENTRY}" "InstallLocation"
    ${If} $0 == $INSTDIR
        Delete "${SHORTCUT}"
        DeleteRegKey HKCU "${ENTRY}"
    ${EndIf}

    !insertmacro EachFile Delete "$INSTDIR\"
    Delete "$INSTDIR\${UNINSTALLER}"
    ; The current folder cannot be removed, and one that still holds a file is not.
    SetOutPath "$TEMP"
    RMDir "$INSTDIR"
SectionEnd
