package classroom

import (
	"context"

	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/message"
)

// FirstPage returns students.html as [Build] would, but with only its first page of
// paper, and so much sooner.
func FirstPage(ctx context.Context, sources []Source, opt Options) (html []byte, warnings []message.Message, err error) {
	sheets := 1
	if opt.TwoPerPage {
		sheets = 2
	}
	opt.Variants = min(opt.Variants, sheets)
	b := newBuilder(opt)
	if err := b.setTest(ctx, sources); err != nil {
		return nil, b.warnings.all, err
	}
	file, err := b.page(sheetsName+".html", b.sheets.doc, page.Shell{Title: b.sheets.title, CSS: b.sheets.css}, maxRepeated)
	return file.Data, b.warnings.all, err
}
