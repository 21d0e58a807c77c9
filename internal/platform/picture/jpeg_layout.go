package picture

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// The markers of JPEG that decide what decoding costs.
const (
	baselineFrame    = 0xc0
	extendedFrame    = 0xc1
	progressiveFrame = 0xc2
	firstRestart     = 0xd0
	startOfImage     = 0xd8
	endOfImage       = 0xd9
	startOfScan      = 0xda
	adobeSegment     = 0xee
)

// jpegLayout is what image/jpeg does not tell before it allocates.
type jpegLayout struct {
	scans       int
	progressive bool
	// components has three bytes for each: its id, its sampling factors and its table.
	components []byte
	// adobeRGB means that Adobe's segment calls the colours RGB or CMYK.
	adobeRGB bool
}

// readJPEGLayout walks a file's segments as the decoder does, and stops early at a scan too many.
func readJPEGLayout(file *bufio.Reader) (layout jpegLayout, _ error) {
	buffer := make([]byte, 1<<16)
	for layout.scans <= maxScans {
		marker, err := nextMarker(file)
		if err != nil || marker == endOfImage {
			return layout, err
		}
		if _, err := io.ReadFull(file, buffer[:2]); err != nil {
			return layout, err
		}
		segment := buffer[:max(0, int(buffer[0])<<8+int(buffer[1])-2)]
		if _, err := io.ReadFull(file, segment); err != nil {
			return layout, err
		}
		switch marker {
		case baselineFrame, extendedFrame, progressiveFrame:
			if layout.components != nil || len(segment) < 9 {
				return layout, errors.New("a frame is repeated or too short")
			}
			layout.progressive, layout.components = marker == progressiveFrame, bytes.Clone(segment[6:])
		case startOfScan:
			layout.scans++
		case adobeSegment:
			layout.adobeRGB = layout.adobeRGB || (len(segment) >= 12 && segment[11] == 0)
		}
	}
	return layout, nil
}

// nextMarker skips a scan's data, and the markers that start no segment.
func nextMarker(file *bufio.Reader) (byte, error) {
	for previous := byte(0); ; {
		next, err := file.ReadByte()
		if err != nil {
			return 0, err
		}
		if previous == 0xff && next != 0 && next != 0xff && (next < firstRestart || next > startOfImage) {
			return next, nil
		}
		previous = next
	}
}

func (l jpegLayout) bytesPerPixel() int64 {
	var count, samples, most int64 = 0, 0, 1
	for i := 0; i+2 < len(l.components); i += 3 {
		factors := int64(l.components[i+1]>>4) * int64(l.components[i+1]&0xf)
		count, samples, most = count+1, samples+factors, max(most, factors)
	}
	perPixel := max(count, 1)
	if l.progressive { // every coefficient is kept, in four bytes
		perPixel += (4*samples + most - 1) / most
	}
	if count == 4 || l.adobeRGB || bytes.HasPrefix(l.components, []byte("R")) { // converted in a copy
		perPixel += 4
	}
	return perPixel
}
