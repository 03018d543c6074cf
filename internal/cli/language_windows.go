package cli

import "golang.org/x/sys/windows"

// systemLanguage returns the display language of Windows, such as "ru-RU".
func systemLanguage() string {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(names) == 0 {
		return ""
	}
	return names[0]
}
