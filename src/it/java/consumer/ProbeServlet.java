package consumer;

import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.file.Path;

/** Serves the probe's report or, given a font, fills a value in Arabic. */
@WebServlet("/probe")
public final class ProbeServlet extends HttpServlet {
  private static final long serialVersionUID = 1L;

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    if (request.getParameter("leak") != null) {
      // Shows that the test's leak check can fail.
      // It leaves the library alone, and so cannot take the blame for a thread or cache of the JDK.
      System.getProperties().put("leak", this);
      return;
    }
    String form = request.getParameter("form");
    String font = request.getParameter("font");
    response
        .getWriter()
        .print(
            font == null
                ? FillProbe.report(form)
                : "filled=" + FillProbe.fills(form, "مرحبا بالعالم", Path.of(font)));
  }
}
