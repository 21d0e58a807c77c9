package post

import (
	"errors"
	"net/netip"
	"slices"
	"syscall"
)

// ErrMetadataAddress refuses an address at which a cloud hands out the machine's credentials.
var ErrMetadataAddress = errors.New("link-local and cloud metadata addresses are refused")

var refused = []netip.Prefix{
	netip.MustParsePrefix("169.254.0.0/16"),
	netip.MustParsePrefix("fe80::/10"),
	netip.MustParsePrefix("64:ff9b::169.254.0.0/112"), // the first, through NAT64
	netip.MustParsePrefix("fd00:ec2::/32"),            // AWS
	netip.MustParsePrefix("fd20:ce::254/128"),         // Google Cloud
	netip.MustParsePrefix("100.100.100.200/32"),       // Alibaba Cloud
}

// CheckAddress lets loopback and private networks pass: receivers there are legitimate.
func CheckAddress(address netip.Addr) error {
	address = address.WithZone("").Unmap()
	if slices.ContainsFunc(refused, func(p netip.Prefix) bool { return p.Contains(address) }) {
		return ErrMetadataAddress
	}
	return nil
}

// checkDial sees the address that a name has resolved to, so no DNS record gets past it.
func checkDial(_, address string, _ syscall.RawConn) error {
	resolved, err := netip.ParseAddrPort(address)
	if err != nil {
		return err
	}
	return CheckAddress(resolved.Addr())
}
