import { createRoot } from "react-dom/client";
import "./styles/index.css";
import { App } from "./app/app.tsx";
import { workOffline } from "./app/offline.ts";
import { showProblem } from "./ui/notices.ts";

// A failure that nobody caught must still be seen: it may be a write that did not happen.
window.addEventListener("unhandledrejection", (event) => showProblem(event.reason));

createRoot(document.getElementById("app") as HTMLElement).render(<App />);
workOffline();
