package bus

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// A lane is the FIFO queue of one key in one ordered subscription. Its deliveries are numbered from 1, and a delivery's
// slot is "LANE NUMBER". Only the head, the first unfinished delivery, is ever due. So a claim never reads what waits
// behind a failing or hot key, and SKIP LOCKED cannot skip to the next message of a key.
//
// Adding or finishing a delivery locks the lane's row, so the numbers follow commit order. A transaction takes those
// locks last, in name order, so they cannot deadlock.
type lane struct {
	name             string
	joined, finished int64
}

var lanes = db.Source[lane]{
	From: "bus_lanes", Columns: "lane, joined, finished",
	Fields: func(l *lane) []any { return []any{&l.name, &l.joined, &l.finished} },
}

const (
	deleteLanes  = "DELETE /*+ INDEX(bus_lanes PRIMARY) */ FROM bus_lanes WHERE lane IN (?)"
	promoteSlots = "UPDATE /*+ INDEX(bus_deliveries " + slotIndex + ") */ bus_deliveries " +
		"SET due_at = ? WHERE slot IN (?) AND due_at IS NULL"
	whereInSlots = "WHERE d.slot IN (?)"
)

func (r route) lane(key string) string {
	if !r.ordered || key == "" {
		return ""
	}
	return r.subscription + " " + key
}

func (l lane) slot(position int64) string { return l.name + " " + strconv.FormatInt(position, 10) }

func (l lane) isPending(slot string) bool {
	position, err := strconv.ParseInt(strings.TrimPrefix(slot, l.name+" "), 10, 64)
	return err == nil && position > l.finished && position <= l.joined
}

func laneOfSlot(slot string) string { return slot[:max(strings.LastIndexByte(slot, ' '), 0)] }

type laneMove struct {
	joining  []*newDelivery
	finished int64
}

// moveLanes gives each ordered delivery its slot, and makes due whatever is now first.
func moveLanes(ctx context.Context, tx *db.Tx, deliveries []*newDelivery, finished []string) error {
	moves := map[string]laneMove{}
	for _, d := range deliveries {
		if d.lane != "" {
			move := moves[d.lane]
			move.joining = append(move.joining, d)
			moves[d.lane] = move
		}
	}
	for _, name := range finished {
		move := moves[name]
		move.finished++
		moves[name] = move
	}
	for names := range slices.Chunk(slices.Sorted(maps.Keys(moves)), 512) {
		if err := applyMoves(ctx, tx, names, moves); err != nil {
			return err
		}
	}
	return nil
}

func applyMoves(ctx context.Context, tx *db.Tx, names db.List[string], moves map[string]laneMove) error {
	rows := make([][]any, len(names))
	for i, name := range names {
		rows[i] = []any{name, len(moves[name].joining), moves[name].finished}
	}
	err := tx.UpsertRows(ctx, "bus_lanes (lane, joined, finished)", rows, db.Upsert{
		Key: "lane", Set: "joined = bus_lanes.joined + excluded.joined, finished = bus_lanes.finished + excluded.finished",
	})
	if err != nil {
		return err
	}
	moved, err := lanes.All(ctx, tx, "WHERE lane IN (?)", names)
	if err != nil {
		return err
	}

	var emptied, promoted db.List[string]
	for _, l := range moved {
		move := moves[l.name]
		first, stored := l.finished+1, l.joined-int64(len(move.joining))
		for i, d := range move.joining {
			position := stored + 1 + int64(i)
			d.slot = new(l.slot(position))
			if position != first {
				d.dueAt = nil
			}
		}
		switch {
		case first > l.joined:
			emptied = append(emptied, l.name)
		case move.finished > 0 && first <= stored:
			promoted = append(promoted, l.slot(first))
		}
	}
	if len(emptied) > 0 {
		if err := tx.Exec(ctx, deleteLanes, emptied); err != nil {
			return err
		}
	}
	if len(promoted) == 0 {
		return nil
	}
	// A new head that already has a due_at failed in this same batch, and keeps its retry delay.
	return tx.Exec(ctx, promoteSlots, tx.Now(), promoted)
}

// followers returns up to limit deliveries that wait behind heads, each lane's in order. They
// need no lock of their own: nobody else can reach them while tx holds their head.
func followers(ctx context.Context, tx *db.Tx, heads []delivery, limit int) ([]delivery, error) {
	var names, slots db.List[string]
	for _, head := range heads {
		if head.slot != "" {
			names = append(names, laneOfSlot(head.slot))
		}
	}
	if len(names) == 0 || limit <= 0 {
		return nil, nil
	}
	owned, err := lanes.All(ctx, tx, "WHERE lane IN (?) AND joined > finished + 1 ORDER BY lane", names)
	if err != nil || len(owned) == 0 {
		return nil, err
	}
	rank := map[string]int{}
	for _, l := range owned {
		for position := l.finished + 2; position <= l.joined && len(slots) < limit; position++ {
			rank[l.slot(position)] = len(slots)
			slots = append(slots, l.slot(position))
		}
	}
	found, err := deliveriesBy(slotIndex).All(ctx, tx, whereInSlots, slots)
	slices.SortFunc(found, func(a, b delivery) int { return rank[a.slot] - rank[b.slot] })
	return found, err
}
