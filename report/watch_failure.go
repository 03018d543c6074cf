package report

import (
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/message"
)

// renderFailure draws the job's error above as much of the notebook as has run,
// or alone if the notebook cannot be drawn.
func (j *job) renderFailure() []byte {
	notices := []page.Notice{{Message: j.forAuthor(j.err), Failure: true}}
	for _, nb := range []*notebook.Notebook{j.nb, notebook.New()} {
		if drawn, err := j.render(nb, notices); err == nil {
			return drawn.HTML
		}
	}
	return nil
}

// forAuthor returns an error for the preview, where it is read by the author. So
// it is in the language of the log, whatever that of the page.
func (b *builder) forAuthor(err error) message.Message {
	return message.Verbatim(b.lang.ErrorText(err))
}
