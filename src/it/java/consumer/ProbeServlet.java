package consumer;

import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Serves the probe's report. */
@WebServlet("/probe")
public final class ProbeServlet extends HttpServlet {
  private static final long serialVersionUID = 1L;

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    if (request.getParameter("leak") != null) {
      // Shows that the test's leak check can fail.
      System.getProperties().put("leak", this);
    }
    response.getWriter().print(Probe.report("XFDF"));
  }
}
