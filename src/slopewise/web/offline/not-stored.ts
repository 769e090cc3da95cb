/** The worker's page for an address that neither the network nor the copy has. It needs no other file. */
export function notStoredPage(home: string) {
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>This page is not stored</title>
<link rel="icon" href="data:,">
<style>
  body { background: #fdfbf7; color: #22262e; font: 1.05rem/1.6 system-ui, sans-serif; margin: 0 }
  main { margin: 18vh auto 0; max-width: 32rem; padding: 0 1rem }
  h1 { font: 700 2rem/1.2 Charter, "Bitstream Charter", Georgia, serif }
  a { color: #0b6470; font-weight: 600 }
  @media (prefers-color-scheme: dark) {
    body { background: #171a21; color: #e4e2dc }
    a { color: #6fd0dc }
  }
</style>
<main>
  <h1>This page is not stored</h1>
  <p>The site is not answering, and your offline copy has nothing at this address.
    Check the address for a typo, or try again when you are online.</p>
  <p><a href="${home}">Go to the home page</a></p>
</main>`;
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html" } });
}
