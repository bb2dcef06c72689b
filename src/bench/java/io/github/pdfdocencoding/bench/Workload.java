package io.github.pdfdocencoding.bench;

import java.io.IOException;

/** One timed call, on the nth input of a pool. */
interface Workload {
  Object run(int n) throws IOException;
}
