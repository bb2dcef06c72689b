package consumer;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.charset.spi.CharsetProvider;
import java.util.Collections;
import java.util.Iterator;

/** A program with a provider of its own, whose services file has the same name as ours. */
public final class SecondProvider extends CharsetProvider {
  public static void main(String[] args) throws IOException {
    System.out.println(Probe.report("XFDF") + " second=" + Charset.isSupported("x-second"));
  }

  @Override
  public Iterator<Charset> charsets() {
    return Collections.emptyIterator();
  }

  @Override
  public Charset charsetForName(String name) {
    return name.equals("x-second") ? StandardCharsets.US_ASCII : null;
  }
}
