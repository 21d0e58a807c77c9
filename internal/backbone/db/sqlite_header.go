package db

import (
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"
)

const sqliteMagic = "SQLite format 3\x00"

// fileHeader is what the first bytes of a database file say (sqlite.org/fileformat.html). It is the
// zero value for a file that is no database.
type fileHeader struct {
	inWALMode bool
	// stamp is user_version as of the last checkpoint.
	stamp int32
}

// headerReader reads a database file directly, bypassing SQLite's cache and log.
type headerReader struct {
	file     *os.File
	identity fs.FileInfo
	users    int
}

// headerReaders are shared by the whole process, as POSIX locks are: closing any descriptor of a file
// drops all of the process's locks on it. So one is closed only with the last DB that has the file open.
var headerReaders struct {
	sync.Mutex
	open []*headerReader
}

// openHeader must be called before SQLite opens the file, and close after SQLite has closed it.
func openHeader(path string) (*headerReader, error) {
	headerReaders.Lock()
	defer headerReaders.Unlock()
	identity, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	for _, r := range headerReaders.open {
		if os.SameFile(r.identity, identity) {
			r.users++
			return r, nil
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	r := &headerReader{file: file, identity: identity, users: 1}
	headerReaders.open = append(headerReaders.open, r)
	return r, nil
}

func (r *headerReader) close() error {
	headerReaders.Lock()
	defer headerReaders.Unlock()
	if r.users--; r.users > 0 {
		return nil
	}
	headerReaders.open = slices.DeleteFunc(headerReaders.open, func(other *headerReader) bool { return other == r })
	return r.file.Close()
}

func (r *headerReader) read() (fileHeader, error) {
	const writeVersionAt, walVersion, userVersionAt = 18, 2, 60
	var start [userVersionAt + 4]byte
	length, err := r.file.ReadAt(start[:], 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return fileHeader{}, err
	}
	if length < len(start) || string(start[:len(sqliteMagic)]) != sqliteMagic {
		return fileHeader{}, nil
	}
	return fileHeader{
		inWALMode: start[writeVersionAt] == walVersion,
		stamp:     int32(binary.BigEndian.Uint32(start[userVersionAt:])),
	}, nil
}

// readStable reads until two readings agree, since one may have met a checkpoint's write halfway.
func (r *headerReader) readStable() (fileHeader, error) {
	header, err := r.read()
	for err == nil {
		earlier := header
		if header, err = r.read(); header == earlier {
			break
		}
	}
	return header, err
}
