package watch

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook/post"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/cronexpr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

const maxNameRunes = 100

// Create adds a watch. A refusal writes nothing.
func (ws *Watches[F]) Create(ctx context.Context, tx *db.Tx, draft Draft[F]) (Created[F], error) {
	w := stored{kind: ws.kind.Name, status: Active, secret: post.NewSecret(), gatheredAt: tx.Now(), createdAt: tx.Now()}
	addresses := map[Channel]string{}
	err := ws.apply(ctx, tx, &w, addresses, Change[F]{
		Name: &draft.Name, Filter: &draft.Filter, DigestCron: &draft.DigestCron,
		SlackURL: &draft.SlackURL, Email: &draft.Email, WebhookURL: &draft.WebhookURL,
		Language: new(cmp.Or(draft.Language, ws.service.options.Language)),
	})
	if err != nil {
		return Created[F]{}, err
	}
	w.id, err = tx.InsertID(ctx, `INSERT INTO watches (kind, name, filter_json, language, digest_cron, status, secret,
		last_batch, gathered_at, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?, ?)`,
		w.kind, w.name, w.filter, w.language, w.digestCron, w.status, w.secret, w.gatheredAt, w.createdAt)
	if err = cmp.Or(err, ws.readdress(ctx, tx, w, nil, addresses), ws.schedule(ctx, tx, w)); err != nil {
		return Created[F]{}, err
	}
	shown, err := ws.showOne(ctx, tx, w)
	return Created[F]{Watch: shown, Secret: w.secret}, err
}

// apply checks a change, and makes it in w and addresses.
func (ws *Watches[F]) apply(ctx context.Context, tx *db.Tx, w *stored, addresses map[Channel]string, c Change[F],
) (err error) {
	if c.Name != nil {
		if w.name, err = web.NameField("name", *c.Name, maxNameRunes); err != nil {
			return err
		}
	}
	if c.Filter != nil {
		if w.filter, err = ws.encodeFilter(ctx, tx, *c.Filter); err != nil {
			return err
		}
	}
	if c.DigestCron != nil {
		if w.digestCron, err = ws.readSchedule(*c.DigestCron); err != nil {
			return err
		}
	}
	if w.language = *cmp.Or(c.Language, &w.language); w.language != lang.Korean && w.language != lang.English {
		return apperr.InvalidField("language", "NEITHER_OF_TWO", "must be %s or %s", lang.Korean, lang.English)
	}
	if w.status = *cmp.Or(c.Status, &w.status); w.status != Active && w.status != Inactive {
		return apperr.InvalidField("status", "NEITHER_OF_TWO", "must be %s or %s", Active, Inactive)
	}
	return ws.applyAddresses(addresses, c)
}

func (ws *Watches[F]) applyAddresses(addresses map[Channel]string, c Change[F]) error {
	for _, channel := range allChannels {
		if c.address(channel) == nil {
			continue
		}
		switch given := strings.TrimSpace(*c.address(channel)); {
		case given == "":
			delete(addresses, channel)
		case addresses[channel] != "" && given == channel.shown(addresses[channel]):
			// A client has sent back what it was shown, which must not replace the real address.
		default:
			if err := ws.service.checkAddress(channel, given); err != nil {
				return err
			}
			addresses[channel] = given
		}
	}
	if len(addresses) == 0 {
		return apperr.InvalidField(Slack.field(), "WATCH_NEEDS_ADDRESS",
			"a watch needs at least one of slackUrl, email and webhookUrl")
	}
	return nil
}

func (ws *Watches[F]) encodeFilter(ctx context.Context, tx *db.Tx, filter F) (string, error) {
	if ws.kind.Check != nil {
		if err := ws.kind.Check(ctx, tx, filter); err != nil {
			return "", err
		}
	}
	encoded, err := json.Marshal(filter)
	return string(encoded), err
}

func (ws *Watches[F]) readSchedule(typed string) (*string, error) {
	if typed = strings.TrimSpace(typed); typed == "" {
		return nil, nil
	}
	expression, err := cronexpr.Parse(typed, ws.service.options.Zone)
	if err != nil {
		return nil, apperr.InField("digestCron", err)
	}
	if _, fires := expression.Next(ws.db.Now()); !fires {
		return nil, apperr.InvalidField("digestCron", "WATCH_DIGEST_NEVER", "has no time in the future")
	}
	return &typed, nil
}

// Edit changes a watch. What it has yet to tell goes to a changed address at once.
func (ws *Watches[F]) Edit(ctx context.Context, id int64, change Change[F]) (Watch[F], error) {
	return db.Returning(ctx, ws.db, func(ctx context.Context, tx *db.Tx) (none Watch[F], _ error) {
		w, err := ws.lock(ctx, tx, id)
		if err != nil {
			return none, db.IfMissing(err, notFound(id))
		}
		before, err := outletsOf(ctx, tx, id)
		addresses := map[Channel]string{}
		for _, o := range before {
			addresses[o.channel] = o.address
		}
		if err = cmp.Or(err, ws.apply(ctx, tx, &w, addresses, change)); err != nil {
			return none, err
		}
		// Once a statement fails, the later ones return its error.
		err = cmp.Or(
			tx.Exec(ctx, `UPDATE watches SET name = ?, filter_json = ?, language = ?, digest_cron = ?, status = ?
				WHERE id = ?`, w.name, w.filter, w.language, w.digestCron, w.status, id),
			ws.readdress(ctx, tx, w, before, addresses), ws.schedule(ctx, tx, w), ws.resume(ctx, tx, w))
		if err != nil {
			return none, err
		}
		return ws.showOne(ctx, tx, w)
	})
}

// readdress makes a watch's channels those of addresses. A new one starts where the one furthest behind stands, so that
// nothing is lost by replacing a channel that is down.
func (ws *Watches[F]) readdress(ctx context.Context, tx *db.Tx, w stored, before []outlet,
	addresses map[Channel]string) error {
	start := outlet{toldUntil: w.createdAt}
	if len(before) > 0 {
		start = furthestBehind(before)
	}
	for _, c := range allChannels {
		i := slices.IndexFunc(before, func(o outlet) bool { return o.channel == c })
		switch address := addresses[c]; {
		case i < 0 && address != "":
			_ = tx.Exec(ctx, `INSERT INTO watch_channels (watch_id, channel, address, told_batch, told_until, streak,
				next_at, failures) VALUES (?, ?, ?, ?, ?, 0, ?, 0)`,
				w.id, c, address, start.toldBatch, start.toldUntil, tx.Now())
		case i < 0 || address == before[i].address:
		case address == "":
			_ = tx.Exec(ctx, "DELETE FROM watch_channels WHERE watch_id = ? AND channel = ?", w.id, c)
			_ = tx.Exec(ctx, "DELETE FROM watch_messages WHERE watch_id = ? AND channel = ? AND sent_at IS NULL", w.id, c)
			_ = alert.Resolve(ctx, tx, failingCause(w.id, c))
		default: // what the old address answered says nothing of the new one
			o := before[i]
			o.address, o.eventID, o.failures, o.lastError, o.nextAt = address, nil, 0, nil, tx.Now()
			_ = o.save(ctx, tx)
			_ = alert.Resolve(ctx, tx, failingCause(w.id, c))
		}
	}
	return tx.Err()
}

// Delete removes a watch, with what it has sent and what it has yet to tell.
func (ws *Watches[F]) Delete(ctx context.Context, id int64) error {
	return ws.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if _, err := ws.lock(ctx, tx, id); err != nil {
			return db.IfMissing(err, notFound(id))
		}
		for _, table := range []string{"watch_channels", "watch_matches", "watch_messages"} {
			_ = tx.Exec(ctx, "DELETE FROM "+table+" WHERE watch_id = ?", id)
		}
		return cmp.Or(tx.Exec(ctx, "DELETE FROM watches WHERE id = ?", id), cron.Remove(ctx, tx, ws.scheduleName(id)),
			alert.Resolve(ctx, tx, failingCause(id, Slack), failingCause(id, Email), failingCause(id, Webhook)))
	})
}
