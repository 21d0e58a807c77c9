package settings

import "github.com/spf13/pflag"

const (
	configFlag        = "config"
	configVariable    = "PABAL_CONFIG"
	listAnnotation    = "list"
	choicesAnnotation = "choices"
	defaultFile       = "pabal.toml"
)

// AddFlags adds --config and a flag for each setting, such as --crawl-base-url for crawl.base_url.
// All take text, which Load validates: pflag's own errors would quote a secret.
func (l List) AddFlags(flags *pflag.FlagSet) {
	flags.SetNormalizeFunc(NormalizeFlag)
	flags.String(configFlag, "", "Read settings from this `FILE` (default "+defaultFile+", if there is one)")
	for _, s := range l {
		flags.String(s.flag(), s.fallback, s.help)
		flag := flags.Lookup(s.flag())
		flag.Hidden, flag.Annotations = !s.inHelp, map[string][]string{choicesAnnotation: s.choices}
		if s.list {
			flag.Annotations[listAnnotation] = []string{}
		}
	}
}

// TakesList reports whether flag is that of a setting whose values are separated by commas.
func TakesList(flag *pflag.Flag) bool { return flag.Annotations[listAnnotation] != nil }

// Choices returns the values that a shell may offer for the flag of a setting.
func Choices(flag *pflag.Flag) []string { return flag.Annotations[choicesAnnotation] }

// NormalizeFlag lets a flag be spelled like its key: --crawl.base_url is --crawl-base-url.
// With cobra, pass it to the root command's SetGlobalNormalizationFunc.
func NormalizeFlag(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(dashed(name))
}

// givenFlag returns the value of a flag that was on the command line.
func givenFlag(flags *pflag.FlagSet, name string) (string, bool) {
	if flags == nil || !flags.Changed(name) {
		return "", false
	}
	return flags.Lookup(name).Value.String(), true
}
