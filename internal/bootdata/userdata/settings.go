package userdata

// IsIgnition reports whether user data belongs under ignition and not under cloudInit.
func IsIgnition(data []byte) bool { return formatOf(data) == ignitionJSON }

// HasPlaceholders reports whether user data needs templateUserData.
func HasPlaceholders(data []byte) bool { return placeholder.Match(data) }
