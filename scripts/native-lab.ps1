<#
.SYNOPSIS
Compares EnvScope with real Python on this computer, and writes result.json to send back.

.DESCRIPTION
It installs real wheels into a new scratch folder, breaks them one file at a time, and compares each
scan with the real import. It changes nothing outside that folder, and needs Python 3.10 or later,
the network and about 2 GB. It exits with 1 if the two disagree, and with 2 if it could not run.
#>
param(
    [string] $Cli = 'envscope-cli',
    [string] $Python = 'python',
    [string] $Scratch = (Join-Path ([IO.Path]::GetTempPath()) "envscope-lab-$PID"),
    [int] $Faults = 30,
    [string[]] $Packages = @()
)

function Stop-Lab([string] $Cause) {
    [Console]::Error.WriteLine($Cause)
    exit 2
}

function Find-Program([string] $Name, [string] $Parameter) {
    $found = Get-Command $Name -CommandType Application -ErrorAction SilentlyContinue
    if (-not $found) { Stop-Lab "$Name was not found. Give its path with -$Parameter." }
    @($found)[0].Source
}

$Cli = Find-Program $Cli Cli
$Python = Find-Program $Python Python
$Scratch = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($Scratch)
if (Test-Path -LiteralPath $Scratch) { Stop-Lab "$Scratch exists already. Name a new folder with -Scratch." }
$null = [IO.Directory]::CreateDirectory($Scratch)

$options = @('--cli', $Cli, '--scratch', $Scratch, '--faults', $Faults)
if ($Packages) { $options += @('--packages') + $Packages }
# -I keeps the lab's other modules, which lie beside it, from hiding the standard library's.
& $Python -I -B (Join-Path $PSScriptRoot '../tests/lab/native.py') @options
$status = $LASTEXITCODE

Get-ChildItem -LiteralPath $Scratch -Directory | ForEach-Object { [IO.Directory]::Delete($_.FullName, $true) }
$result = Join-Path $Scratch 'result.json'
if (-not (Test-Path -LiteralPath $result)) { Stop-Lab 'The lab did not finish.' }
Write-Output "Please send back $result"
exit $status
