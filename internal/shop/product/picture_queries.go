package product

import (
	"context"
	"io"
	"slices"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var pictures = db.Source[storedPicture]{
	From: "product_pictures", Columns: "id, product_id, place, width, height",
	Fields: func(p *storedPicture) []any {
		return []any{&p.id, &p.productID, &p.place, &p.size.Width, &p.size.Height}
	},
}

func picturesOf(ctx context.Context, q db.Querier, productIDs ...string) ([]storedPicture, error) {
	return pictures.All(ctx, q, "WHERE product_id IN (?) ORDER BY product_id, place", db.List[string](productIDs))
}

// CheckMayAddPicture refuses what AddPicture would refuse whatever the file, so that it need not be received.
func (s *Service) CheckMayAddPicture(ctx context.Context, user token.User, productID string) error {
	p, err := findProduct(ctx, s.db, productID)
	if err == nil {
		err = p.checkChangeBy(user)
	}
	if err != nil {
		return err
	}
	has, err := picturesOf(ctx, s.db, p.ID)
	if err != nil {
		return err
	}
	return checkRoomForPicture(has)
}

// AddPicture resizes a picture, and puts it after the product's others.
func (s *Service) AddPicture(ctx context.Context, user token.User, productID string, file *io.SectionReader) (Picture, error) {
	resized, err := s.resizer.Resize(ctx, file, largeSide, mediumSide, smallSide)
	if err != nil {
		return Picture{}, err
	}
	// The id is random, since it is all that keeps a draft's picture from the public.
	added := storedPicture{id: uuid.NewString(), size: resized[0].Size}
	p, err := s.changePictures(ctx, user, productID, func(ctx context.Context, tx *db.Tx, id string, has []storedPicture) error {
		if err := checkRoomForPicture(has); err != nil {
			return err
		}
		if len(has) > 0 {
			added.place = has[len(has)-1].place + 1
		}
		err := tx.Exec(ctx, "INSERT INTO product_pictures ("+pictures.Columns+", created_at) VALUES (?, ?, ?, ?, ?, ?)",
			added.id, id, added.place, added.size.Width, added.size.Height, tx.Now())
		if err != nil {
			return err
		}
		return tx.InsertRows(ctx, "product_picture_files (picture_id, size_name, jpeg)", [][]any{
			{added.id, Large, resized[0].JPEG}, {added.id, Medium, resized[1].JPEG}, {added.id, Small, resized[2].JPEG},
		})
	})
	added.productID = p.ID
	return added.view(), err
}

// ReorderPictures puts a product's pictures in the order of ids, which must name each of them once.
func (s *Service) ReorderPictures(ctx context.Context, user token.User, productID string, ids []string) (Product, error) {
	ids = event.IDs(ids, storedID)
	return s.changePictures(ctx, user, productID, func(ctx context.Context, tx *db.Tx, _ string, has []storedPicture) error {
		if len(ids) != len(has) || slices.ContainsFunc(has, func(p storedPicture) bool { return !slices.Contains(ids, p.id) }) {
			return apperr.InvalidField("pictureIds", "NOT_ITS_PICTURES",
				"must name each of the product's own %d pictures once", len(has))
		}
		for place, id := range ids {
			if err := tx.Exec(ctx, "UPDATE product_pictures SET place = ? WHERE id = ?", place, id); err != nil {
				return err
			}
		}
		return nil
	})
}

// DeletePicture deletes one of a product's own pictures.
func (s *Service) DeletePicture(ctx context.Context, user token.User, productID, pictureID string) error {
	pictureID = storedID(pictureID)
	_, err := s.changePictures(ctx, user, productID, func(ctx context.Context, tx *db.Tx, _ string, has []storedPicture) error {
		if !slices.ContainsFunc(has, func(p storedPicture) bool { return p.id == pictureID }) {
			return errNoPicture()
		}
		if err := tx.Exec(ctx, "DELETE FROM product_picture_files WHERE picture_id = ?", pictureID); err != nil {
			return err
		}
		return tx.Exec(ctx, "DELETE FROM product_pictures WHERE id = ?", pictureID)
	})
	return err
}

// changePictures runs change under the product's lock, which guards its pictures.
func (s *Service) changePictures(ctx context.Context, user token.User, productID string,
	change func(ctx context.Context, tx *db.Tx, productID string, has []storedPicture) error) (Product, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Product, error) {
		p, err := lockForChange(ctx, tx, user, productID)
		if err != nil {
			return p, err
		}
		has, err := picturesOf(ctx, tx, p.ID)
		if err != nil {
			return p, err
		}
		if err := change(ctx, tx, p.ID, has); err != nil {
			return p, err
		}
		p.UpdatedAt = tx.Now()
		if err := tx.Exec(ctx, "UPDATE products SET updated_at = ? WHERE id = ?", p.UpdatedAt, p.ID); err != nil {
			return p, err
		}
		return withDetails(ctx, tx, p)
	})
}

// pictureFile is a picture's bytes, and what decides who may see them.
type pictureFile struct {
	jpeg      []byte
	ownerID   string
	suspended bool
}

func (s *Service) findPictureFile(ctx context.Context, viewer token.User, id string, size PictureSize) (pictureFile, error) {
	file, err := db.One(ctx, s.db, func(f *pictureFile) []any { return []any{&f.jpeg, &f.ownerID, &f.suspended} },
		`SELECT f.jpeg, p.owner_id, p.suspended FROM product_picture_files f
		JOIN product_pictures i ON i.id = f.picture_id JOIN products p ON p.id = i.product_id
		WHERE f.picture_id = ? AND f.size_name = ?`, storedID(id), size)
	if file.suspended && !viewer.Manages(file.ownerID) {
		return pictureFile{}, errNoPicture()
	}
	return file, db.IfMissing(err, errNoPicture())
}

// addPictures gives each product its own pictures, or else those of its group.
func addPictures(ctx context.Context, q db.Querier, some []Product) error {
	ids := idsOfProducts(some)
	var groups, stores db.List[string]
	for _, p := range some {
		if p.Group != nil {
			groups, stores = append(groups, *p.Group), append(stores, p.StoreID)
		}
	}
	var lenders []Product
	if len(groups) > 0 {
		var err error
		lenders, err = products.All(ctx, q, `WHERE group_name IN (?) AND store_id IN (?)
			AND EXISTS (SELECT 1 FROM product_pictures WHERE product_id = products.id) ORDER BY id`, groups, stores)
		if err != nil {
			return err
		}
	}
	lenderOf := map[string]string{}
	for _, p := range some {
		if id := p.lenderAmong(lenders); id != "" {
			lenderOf[p.ID], ids = id, append(ids, id)
		}
	}
	stored, err := picturesOf(ctx, q, ids...)
	byProduct := map[string][]Picture{}
	for _, p := range stored {
		byProduct[p.productID] = append(byProduct[p.productID], p.view())
	}
	for i, p := range some {
		shown := byProduct[p.ID]
		if shown == nil {
			shown = byProduct[lenderOf[p.ID]]
		}
		some[i].Pictures = append([]Picture{}, shown...)
	}
	return err
}
