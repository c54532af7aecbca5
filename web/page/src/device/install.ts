import { button, make, part } from "../dom";

/** Makes the page work offline, and offers it to the home screen. */
export function install(): void {
  part("private").hidden = false;
  // A manifest is otherwise fetched without the cookie that "cubelens serve --lan" asks for.
  document.head.append(
    make("link", { rel: "manifest", href: "app.webmanifest", crossOrigin: "use-credentials" }),
    make("link", { rel: "apple-touch-icon", href: "icon-192.png" }),
  );
  // Over plain HTTP there is none, and the page works while the host is there.
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("offline.js").catch(console.warn);
  if (matchMedia("(display-mode: standalone)").matches) void navigator.storage.persist();
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    button("install").hidden = false;
    button("install").onclick = () => {
      button("install").hidden = true;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
}
