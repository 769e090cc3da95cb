/** The one script that every page loads. */
import { explainTerms } from "./terms.ts";

explainTerms();
