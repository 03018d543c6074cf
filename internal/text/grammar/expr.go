package grammar

import pf "github.com/gamebook/gamebook/internal/game/problemfile"

// Expr is [pf.Sprint].
func Expr(e pf.Expr) string { return pf.Sprint(e) }
