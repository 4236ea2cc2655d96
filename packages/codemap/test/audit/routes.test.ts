import { expect, test } from 'vitest';
import { audited, lines, SAVED } from './support.ts';

const FILES = {
  'a/app.js': lines(
    "const users = require('./users');",
    "app.use('/api/users', auth, users);",
    "// app.get('/old', h);",
    "fastify.route({ method: ['GET', 'HEAD'], url: '/ping', handler: ping });",
    "axios.get('/client', config); await api.post('/client', form); cache.get('/x');",
  ),
  'a/users.js': lines(
    'const router = Router();',
    "router.get('/:id', auth, show);",
    "router.route('/all').post(add).delete((req, res) => {});",
    'module.exports = router;',
  ),
  'b/cats.ts':
    "@Controller('cats')\nexport class Cats {\n  @Get(':id')\n  @Auth()\n  find() {}\n}\n",
  'c/app/(shop)/items/[id]/route.ts': 'export async function PUT() {}\n',
  'd/main.py': 'from . import items\napp.include_router(items.router, prefix="/v1")\n',
  'd/items.py': lines(
    'router = APIRouter(prefix="/items")',
    '@router.post("/{id}", status_code=201)',
    'async def make(): requests.get("/client", timeout=1)',
    '@router.api_route("/both", methods=["GET", "POST"])',
    'def both(): pass',
  ),
  'e/urls.py': 'urlpatterns = [path("blog/", include("e.blog"))]\n',
  'e/blog.py': 'urlpatterns = [path("<int:id>/", views.Post.as_view())]\n',
  'f/main.go': lines(
    'package main',
    'func main() {',
    '  v1 := r.Group("/v1")',
    '  v1.GET("/a", a)',
    '  mux.HandleFunc("POST /b", b)',
    '  m.HandleFunc("/c", c).Methods(http.MethodPut)',
    '  r.Route("/d", func(r chi.Router) { r.Get("/e", e) })',
    '}',
  ),
  'g/Pets.java': lines(
    '@RequestMapping("/pets")',
    '@RestController',
    'public class Pets {',
    '  @GetMapping',
    '  public List<Pet> all() {}',
    '  @RequestMapping(value = "/{id}", method = RequestMethod.DELETE)',
    '  public void drop() {}',
    '}',
  ),
  'h/A.cs': lines(
    '[Route("api/[controller]")]',
    '[ApiController]',
    'public class TodoController {',
    '  [HttpGet("{id}")]',
    '  [Authorize]',
    '  public Item One(int id) {}',
    '}',
  ),
  'i/main.rs':
    '#[get("/hi")]\nasync fn hi() {}\nfn app() { let r = Router::new().route("/u", get(list).post(add)); }\n',
  'j/routes.rb': lines(
    'namespace :admin do',
    '  resources :posts, only: [:index, :show] do',
    '    post :publish, on: :member',
    '  end',
    'end',
    "get 'about', to: 'pages#about'",
  ),
  'k/web.php':
    "<?php\nRoute::prefix('admin')->group(function () {\n  Route::get('users', [Users::class, 'index']);\n});\n",
};

test.each(SAVED)('reads the routes of each framework, saved %s', async (_, save) => {
  const { results } = await audited(save(FILES)).routes();
  expect(
    results.map(({ method, path, handler = '' }) => `${method} ${path} ${handler}`.trim()),
  ).toEqual([
    'GET /ping ping',
    'HEAD /ping ping',
    'GET /api/users/:id show',
    'POST /api/users/all add',
    'DELETE /api/users/all',
    'GET /cats/:id Cats.find',
    'PUT /items/[id]',
    'POST /v1/items/{id} make',
    'GET /v1/items/both both',
    'POST /v1/items/both both',
    'ANY /blog/<int:id>/ views.Post',
    'GET /v1/a a',
    'POST /b b',
    'PUT /c c',
    'GET /d/e e',
    'GET /pets Pets.all',
    'DELETE /pets/{id} Pets.drop',
    'GET /api/Todo/{id} TodoController.One',
    'GET /hi hi',
    'GET /u list',
    'POST /u add',
    'GET /admin/posts posts#index',
    'GET /admin/posts/:id posts#show',
    'POST /admin/posts/:id/publish',
    'GET /about pages#about',
    'GET /admin/users Users@index',
  ]);
});
