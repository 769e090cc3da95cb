/** Run by Deno when the site is built: has Pyodide's own Python compile and pack its libraries. */
import { loadPyodide } from "pyodide";

const first = Deno.readTextFileSync("python/sitecustomize.py");
const python = await loadPyodide({
  fsInit: (files, { sitePackages }) =>
    Promise.resolve(files.writeFile(`${sitePackages}/sitecustomize.py`, first)),
});
python.mountNodeFS("/build", Deno.cwd());
python.runPython("import runpy; runpy.run_path('/build/python/pack.py', run_name='__main__')");
