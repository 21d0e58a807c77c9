package config

import "github.com/spf13/pflag"

const (
	configFlag     = "config"
	configVariable = "PABAL_CONFIG"
	listAnnotation = "list"
	defaultFile    = "pabal.toml"
)

// AddFlags adds --config and a flag for each setting, such as --crawl-base-url for crawl.base_url.
// All take text, which Load validates: pflag's own errors would quote a secret.
func AddFlags(flags *pflag.FlagSet) {
	flags.SetNormalizeFunc(NormalizeFlag)
	flags.String(configFlag, "", "Read settings from this `FILE` (default "+defaultFile+", if there is one)")
	for _, s := range new(Config).settings() {
		flags.String(s.flag(), s.fallback, s.help)
		flags.Lookup(s.flag()).Hidden = !s.inHelp
		if s.list {
			flags.Lookup(s.flag()).Annotations = map[string][]string{listAnnotation: {}}
		}
	}
}

// TakesList reports whether flag is that of a setting whose values are separated by commas.
func TakesList(flag *pflag.Flag) bool { return flag.Annotations[listAnnotation] != nil }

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
