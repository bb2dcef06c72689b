package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.filled;
import static org.junit.jupiter.api.Assertions.assertAll;

import io.github.pdfdocencoding.Shared;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every field of every real form, filled and rendered. */
@Tag("slow")
class PublicFormsTest {
  private static FormData data(byte[] form, String text) throws IOException {
    return SampleData.forForm(form, () -> text, new Random(8));
  }

  private static byte[] fill(FormImporter importer, byte[] form, FormData data) throws IOException {
    return filled(importer, form, data.fields().toArray(FormField[]::new));
  }

  @Test
  void noGlyphIsCut() throws IOException {
    for (Path path : Shared.forms()) {
      byte[] form = Files.readAllBytes(path);
      try (PDDocument document =
          Loader.loadPDF(fill(FormImporter.create(), form, data(form, "Égypt Żjq 1250000000")))) {
        assertAll(path.toString(), () -> DrawingFaultsTest.assertNothingIsClipped(document));
      }
    }
  }

  @Test
  void flatteningLooksTheSame() throws IOException {
    for (Path path : Shared.forms()) {
      byte[] form = Files.readAllBytes(path);
      FormData data = data(form, "12");
      try (PDDocument filled = Loader.loadPDF(fill(FormImporter.create(), form, data))) {
        if (!filled.getSignatureDictionaries().isEmpty()) {
          continue;
        }
        try (PDDocument flat =
            Loader.loadPDF(fill(FormImporter.create().flattening(), form, data))) {
          for (int i = 0; i < flat.getNumberOfPages(); i++) {
            assertWithMessage("%s, page %s", path, i)
                .that(Page.of(flat, i, 1).difference(Page.of(filled, i, 1)))
                .isAtMost(5); // Edges that fall on the middle of a pixel.
          }
        }
      }
    }
  }
}
