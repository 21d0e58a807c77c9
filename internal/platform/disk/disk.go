// Package disk says how much may still be written.
package disk
