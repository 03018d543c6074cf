package widget

// words returns the script's own texts, in which it fills in {0}, {1} and so on.
func (w *Widget) words() map[string]string {
	const a, b, c = "{0}", "{1}", "{2}"
	say := w.Lang.Sprintf
	if w.Board == nil {
		return map[string]string{
			"keys":    say("Arrow keys move from cell to cell."),
			"partial": say("A smaller picture would tell more."),
		}
	}
	return map[string]string{
		"board":   say("{@on a board}Board"),
		"start":   say("{@on a board}Start"),
		"noStart": say("The board has no such start. Type one like %s.", a),
		"side":    say("You play"),
		"first":   say("%s (moves first)", a),
		"second":  say("%s (moves second)", a),
		"moves":   say("{@on a board}Your moves"),
		"undo":    say("Undo"),
		"hint":    say("{@on a board}Hint"),
		"stop":    say("End the game"),
		"again":   say("New game"),
		"record":  say("Record of the game"),
		"horizon": say("The opponent looks %d {#1 move|moves} ahead.", w.Board.Horizon),

		"yourMove": say("Your move."),
		"won":      say("You have won!"),
		"lost":     say("{@on a board}%s has won.", a),
		"forfeit":  say("Whoever makes that last move loses."),
		"repeated": say("A draw: the position has come round again."),
		"edge":     say("The board holds no moves beyond this position."),
		"stopped":  say("You have ended the game."),

		"hintWin":     say("You can win in %s, by a move marked ★.", a),
		"hintLoss":    say("Every move loses. After one marked ★, the opponent needs %s.", a),
		"hintForfeit": say("Every move loses at once."),
		"hintDraw":    say("You cannot force a win. A move marked ★ keeps the draw."),
		"hintUnknown": say("No forced win is in sight. A move marked ★ is not known to lose."),

		"threwWin":    say("Move %s threw away the win.", a),
		"threwDraw":   say("Move %s threw away the draw.", a),
		"missedWin":   say("Move %s passed up a quick win.", a),
		"allowedLoss": say("Move %s let the opponent force a win.", a),
		"better":      say("You played %s → %s. The best move was to %s.", a, b, c),
		"back":        say("Go back to move %s", a),
		"hopeless":    say("Your side was lost from the start. Try the other side."),
		"faultless":   say("None of your moves made your outcome worse."),

		// The keys are the plural forms of Intl.PluralRules.
		"one":   say("{@a count}%s {#2 move|moves}", a, 1),
		"few":   say("{@a count}%s {#2 move|moves}", a, 2),
		"many":  say("{@a count}%s {#2 move|moves}", a, 5),
		"other": say("{@a count}%s {#2 move|moves}", a, 5),
	}
}
