package io.github.pdfdocencoding.pdfbox.flatten;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Nesting;
import io.github.pdfdocencoding.pdfbox.cos.Operations;
import io.github.pdfdocencoding.pdfbox.cos.Page;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDPage;

/** A page's own content, read so that more can follow it unaffected. Pages may share one. */
final class PageContent {
  private static final int MOST_MCIDS = 1_000_000;

  private final Nesting nesting = new Nesting();
  private final List<COSBase> streams = new ArrayList<>();
  private int firstFreeMcid;

  PageContent(Page page) {
    List<COSBase> own = Cos.items(page.dictionary().getItem(COSName.CONTENTS));
    try {
      Operations operations = new Operations(page);
      while (operations.nextReadable()) {
        nesting.see(operations.operator());
        if (Cos.at(operations.operand(1), COSName.MCID) instanceof COSNumber mcid) {
          firstFreeMcid = Math.max(firstFreeMcid, Math.min(mcid.intValue(), MOST_MCIDS) + 1);
        }
      }
      if (operations.breaksOff()) {
        // A string or picture that never ends would swallow the values.
        try (InputStream in = new PDPage(page.dictionary()).getContents()) {
          own = List.of(Cos.deflatedStream(in.readNBytes(operations.end())));
        }
      }
    } catch (IOException e) {
      // Viewers too draw what comes before the damage, and what is counted so far serves for that.
    }
    streams.add(Cos.stream(nesting.opening().getBytes(ISO_8859_1)));
    own.stream().filter(item -> Cos.resolve(item) instanceof COSStream).forEach(streams::add);
  }

  /** Returns the lowest marked-content identifier that it leaves free. */
  int firstFreeMcid() {
    return firstFreeMcid;
  }

  /** Returns its streams, which are new in part. */
  List<COSBase> streams() {
    return streams;
  }

  /** Returns what the next stream must start with. */
  String closing() {
    return "\n" + nesting.closing();
  }
}
