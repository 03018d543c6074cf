package classroom

import (
	"context"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/message"
)

// FirstPage returns students.html as [Build] would, but with only its first page of paper.
// It draws all the variants, so it fails if there are too few, but writes no solutions.
func FirstPage(ctx context.Context, sources []Source, opt Options) (html []byte, warnings []message.Message, err error) {
	b := newBuilder(opt)
	if err := b.setTest(ctx, sources); err != nil {
		return nil, b.warnings.all, err
	}
	sheets := 1
	if b.sheets.doc[0].(document.Section).HalfPage {
		sheets = min(2, len(b.sheets.doc))
	}
	file, err := b.page(sheetsName+".html", b.sheets.doc[:sheets], page.Shell{Title: b.sheets.title, CSS: b.sheets.css}, maxRepeated)
	return file.Data, b.warnings.all, err
}
