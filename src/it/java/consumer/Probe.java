package consumer;

import io.github.pdfdocencoding.PdfDocEncoding;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Map;

/** Reports what works in the JVM that runs it. */
public final class Probe {
  private Probe() {}

  public static void main(String[] args) throws IOException {
    System.out.println(report(args.length == 0 ? "XFDF" : args[0]));
  }

  public static String report(String format) throws IOException {
    byte[] bytes = {(byte) 0x80, (byte) 0xA0};
    FormData data = FormData.of(Map.of("• €", "Ж"));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    data.write(file, FormFormat.valueOf(format));
    FormData read = FormData.read(new ByteArrayInputStream(file.toByteArray()));
    boolean api =
        new String(bytes, PdfDocEncoding.INSTANCE).equals("•€")
            && PdfTextString.decode(bytes).equals("•€")
            && read.equals(data)
            && read.hashCode() == data.hashCode()
            && read.toString().equals(data.toString());
    return "api="
        + api
        + " name="
        + lookUp("PDFDocEncoding")
        + " alias="
        + lookUp("x-PDFDocEncoding");
  }

  private static String lookUp(String name) {
    if (!Charset.isSupported(name)) {
      return "absent";
    }
    // It may be a copy from another class loader.
    Charset found = Charset.forName(name);
    Charset ours = PdfDocEncoding.INSTANCE;
    if (!found.getClass().getName().equals(ours.getClass().getName())) {
      return ours.contains(found) ? "mistaken" : "other";
    }
    boolean same =
        found.equals(ours)
            && found.contains(ours)
            && ours.contains(found)
            && new String("•€".getBytes(found), ours).equals("•€");
    return same ? "ours" : "different";
  }
}
