package cli

import "runtime/debug"

// release is set by the release script, with -ldflags -X.
var release string

// version names this build: the release, or else the module version that the
// go command recorded.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
