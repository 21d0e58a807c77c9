package storefront

import (
	"cmp"
	"strings"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

const (
	schemaOrg       = "https://schema.org"
	maxSummaryBytes = 450
)

// markup is a schema.org Product or ProductGroup, as JSON-LD.
type markup struct {
	Context     string   `json:"@context,omitempty"`
	Type        string   `json:"@type"`
	ProductID   string   `json:"productID,omitempty"`
	GroupID     string   `json:"productGroupID,omitempty"`
	SKU         *string  `json:"sku,omitempty"`
	Name        string   `json:"name"`
	URL         string   `json:"url,omitempty"`
	Description string   `json:"description,omitempty"`
	Category    *string  `json:"category,omitempty"`
	Images      []string `json:"image,omitempty"`
	Offer       *offer   `json:"offers,omitempty"`
	Variants    []markup `json:"hasVariant,omitempty"`
}

type offer struct {
	Type         string `json:"@type"`
	Price        int64  `json:"price"`
	Currency     string `json:"priceCurrency"`
	Availability string `json:"availability"`
}

// markupOf describes a group alike on the pages of all its products, under the address of the first.
func markupOf(page productPage, absolute func(path string) string) markup {
	first := page.Group[0]
	m := markup{Type: "ProductGroup", Name: first.Name}
	if first.Group == nil {
		m = markupOfOne(first, first.Name)
	} else {
		// A group has no id of its own, and its first product may leave it.
		m.GroupID = uuid.NewSHA1(uuid.NameSpaceURL, []byte(first.StoreID+*first.Group)).String()
		for _, member := range page.Group {
			variant := markupOfOne(member, cmp.Or(member.Options.String(), member.Name))
			if variant.SKU != nil { // one identifier is enough, and a group may have a thousand
				variant.ProductID = ""
			}
			m.Variants = append(m.Variants, variant)
		}
	}
	m.Context, m.URL, m.Category = schemaOrg, absolute(productPath(first.ID)), first.Category
	m.Description = text.Excerpt(strings.Join(strings.Fields(first.Description), " "), maxSummaryBytes)
	for _, picture := range first.Pictures {
		m.Images = append(m.Images, absolute(picture.Large.URL))
	}
	return m
}

func markupOfOne(p product.Product, name string) markup {
	availability := "InStock"
	if !p.IsOnSale() {
		availability = "Discontinued"
	} else if p.Stock == 0 {
		availability = "OutOfStock"
	}
	return markup{
		Type: "Product", ProductID: p.ID, SKU: p.SKU, Name: name,
		Offer: &offer{"Offer", p.Price, "KRW", schemaOrg + "/" + availability},
	}
}

func productPath(id string) string { return home + "products/" + id }
