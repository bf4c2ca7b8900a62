; The Windows installer. `dev.py package` compiles it, and gives Version and the output's name.

[Setup]
AppId=canfield-qt
AppName=Canfield
AppVersion={#Version}
SourceDir=..\..
DefaultDirName={autopf}\Canfield
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
SetupIconFile=build\stage\canfield.ico
UninstallDisplayIcon={app}\canfield-qt.exe
SolidCompression=yes
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "de"; MessagesFile: "compiler:Languages\German.isl"
Name: "es"; MessagesFile: "compiler:Languages\Spanish.isl"
Name: "fr"; MessagesFile: "compiler:Languages\French.isl"
Name: "ja"; MessagesFile: "compiler:Languages\Japanese.isl"
Name: "pt_BR"; MessagesFile: "compiler:Languages\BrazilianPortuguese.isl"
Name: "ru"; MessagesFile: "compiler:Languages\Russian.isl"

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An upgrade must not leave an older version's libraries behind.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "dist\canfield-qt\*"; DestDir: "{app}"; Flags: ignoreversion recursesubdirs

[Icons]
Name: "{autoprograms}\Canfield"; Filename: "{app}\canfield-qt.exe"
Name: "{autodesktop}\Canfield"; Filename: "{app}\canfield-qt.exe"; Tasks: desktopicon

[Run]
Filename: "{app}\canfield-qt.exe"; Description: "{cm:LaunchProgram,Canfield}"; Flags: nowait postinstall skipifsilent
