package user

import (
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

// AddRoutes serves /api/v1/auth and /api/v1/users.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1", Tag: "Shop: users", Access: web.Anyone()}
	s.addLoginRoutes(api, routes)
	routes.Access = web.Users()
	s.addAccountRoutes(api, routes)
}
